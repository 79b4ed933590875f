export class Finder {
  exist(board: string[][], word: string): boolean {
    const search = (row: number, column: number, index: number): boolean => {
      const letter = board[row]?.[column];
      if (letter !== word[index]) return false;
      if (index === word.length - 1) return true;
      board[row][column] = "#";
      const found = [[0, 1], [1, 0], [0, -1], [-1, 0]].some(([down, right]) => search(row + down, column + right, index + 1));
      board[row][column] = letter;
      return found;
    };
    return board.some((letters, row) => letters.some((_, column) => search(row, column, 0)));
  }

  findWords(board: string[][], words: string[]): string[] {
    return words.filter((word) => this.exist(board, word));
  }
}
