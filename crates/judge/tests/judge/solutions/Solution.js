// Right as it stands. The tests make a faulty solver from it by removing the line that restores.
export const exist = (board, word) => {
  const search = (row, column, index) => {
    const letter = board[row]?.[column];
    if (letter !== word[index]) return false;
    if (index === word.length - 1) return true;
    board[row][column] = "#";
    const found = [[0, 1], [1, 0], [0, -1], [-1, 0]].some(([down, right]) => search(row + down, column + right, index + 1));
    board[row][column] = letter;
    return found;
  };
  return board.some((letters, row) => letters.some((_, column) => search(row, column, 0)));
};

export default function findWords(board, words) {
  return words.filter((word) => exist(board, word));
}

console.log(exist([["a"]], "a"));
describe("a test runner that is not here", () => {});
