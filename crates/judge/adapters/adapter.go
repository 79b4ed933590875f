// Runs a Go solution. See README.md.
//
// The solution's file gains an init that sets wordsearchExist and wordsearchFindWords. Every name
// here has a prefix, since it shares a package with the solution.
package main

import (
	wordsearchBufio "bufio"
	wordsearchFmt "fmt"
	wordsearchOS "os"
	wordsearchReflect "reflect"
	wordsearchRegexp "regexp"
	wordsearchDebug "runtime/debug"
	wordsearchStrconv "strconv"
	wordsearchStrings "strings"
	wordsearchTime "time"
)

var (
	wordsearchExist     func([][]byte, string) bool
	wordsearchFindWords func([][]byte, []string) []string
	// What the last call was asked to keep for this one.
	wordsearchObject interface{}
	wordsearchBoard  [][]byte
)

func wordsearchReply(fields ...string) {
	wordsearchFmt.Print("\n@wordsearch\t" + wordsearchStrings.Join(fields, "\t") + "\n")
}

func wordsearchParse(rows []string) [][]byte {
	board := make([][]byte, len(rows))
	for index, row := range rows {
		board[index] = []byte(row)
	}
	return board
}

func wordsearchAnswer(fields []string) {
	height, _ := wordsearchStrconv.Atoi(fields[2])
	keep, rows, words := fields[1], fields[3:3+height], fields[3+height:]
	if wordsearchBoard == nil {
		wordsearchBoard = wordsearchParse(rows)
	}
	answer := make([]string, 1)
	start := wordsearchTime.Now()
	if fields[0] == "exist" {
		answer[0] = wordsearchStrconv.FormatBool(wordsearchExist(wordsearchBoard, words[0]))
	} else {
		answer = wordsearchFindWords(wordsearchBoard, words)
	}
	time := wordsearchFmt.Sprint(wordsearchTime.Since(start).Nanoseconds())
	state := "changed"
	if wordsearchReflect.DeepEqual(wordsearchBoard, wordsearchParse(rows)) {
		state = "intact"
	}
	wordsearchReply(append([]string{"answer", time, state}, answer...)...)
	if keep != "object" {
		wordsearchObject = nil
	}
	if keep != "board" {
		wordsearchBoard = nil
	}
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
