# Right as it stands. The tests make faulty solvers from it by replacing text.
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        failed = set()
        print("a solution's own printing does no harm")

        def search(row, column, index):
            if not (0 <= row < rows and 0 <= column < columns) or board[row][column] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            letter, board[row][column] = board[row][column], "#"
            steps = [(row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)]
            found = any(search(*step, index + 1) for step in steps)
            board[row][column] = letter
            return found

        return any(search(row, column, 0) for row, column in product(range(rows), range(columns)))

    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        return [word for word in reversed(words) if self.exist(board, word)]
