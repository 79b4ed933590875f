package leetcode

func search(board [][]byte, word string, row, column int) bool {
	if min(row, column) < 0 || row >= len(board) || column >= len(board[0]) || board[row][column] != word[0] {
		return false
	}
	letter, rest := word[0], word[1:]
	board[row][column] = '#'
	found := rest == "" || search(board, rest, row+1, column) || search(board, rest, row, column+1) ||
		search(board, rest, row-1, column) || search(board, rest, row, column-1)
	board[row][column] = letter
	return found
}

func exist(board [][]byte, word string) bool {
	for row := range board {
		for column := range board[row] {
			if search(board, word, row, column) {
				return true
			}
		}
	}
	return false
}

func findWords(board [][]byte, words []string) (found []string) {
	for _, word := range words {
		if exist(board, word) {
			found = append(found, word)
		}
	}
	sort.Strings(found)
	return found
}

func main() {
	fmt.Println("the judge imports fmt and sort")
}
