// Runs a Go solution. See README.md.
//
// The solution's file gains an init that sets wordsearchExist and wordsearchFindWords. Every name
// here has a prefix, since it shares a package with the solution.
package main

import (
	wordsearchBufio "bufio"
	wordsearchFmt "fmt"
	wordsearchOS "os"
	wordsearchRegexp "regexp"
	wordsearchDebug "runtime/debug"
	wordsearchStrconv "strconv"
	wordsearchStrings "strings"
	wordsearchTime "time"
)

var (
	wordsearchExist     func([][]byte, string) bool
	wordsearchFindWords func([][]byte, []string) []string
)

func wordsearchReply(fields ...string) {
	wordsearchFmt.Print("\n@wordsearch\t" + wordsearchStrings.Join(fields, "\t") + "\n")
}

func wordsearchAnswer(fields []string) {
	height, _ := wordsearchStrconv.Atoi(fields[1])
	board := make([][]byte, height)
	for row := range board {
		board[row] = []byte(fields[2+row])
	}
	words := fields[2+height:]
	var answer []string
	start := wordsearchTime.Now()
	if fields[0] == "exist" {
		answer = []string{wordsearchStrconv.FormatBool(wordsearchExist(board, words[0]))}
	} else {
		answer = wordsearchFindWords(board, words)
	}
	time := wordsearchFmt.Sprint(wordsearchTime.Since(start).Nanoseconds())
	wordsearchReply(append([]string{"answer", time}, answer...)...)
}

func wordsearchReportPanic() {
	if cause := recover(); cause != nil {
		place := wordsearchRegexp.MustCompile(`Solution\.go:\d+`).Find(wordsearchDebug.Stack())
		wordsearchFmt.Fprintf(wordsearchOS.Stderr, "\npanic: %v at %s\n", cause, place)
		wordsearchOS.Exit(1)
	}
}

func main() {
	defer wordsearchReportPanic()
	// Endless recursion should be a crash, and with the usual gigabyte it would be a timeout.
	wordsearchDebug.SetMaxStack(64 << 20)
	requests := wordsearchBufio.NewReader(wordsearchOS.Stdin)
	wordsearchReply("ready")
	for {
		line, err := requests.ReadString('\n')
		if err != nil {
			return
		}
		wordsearchAnswer(wordsearchStrings.Split(line[:len(line)-1], "\t"))
	}
}
