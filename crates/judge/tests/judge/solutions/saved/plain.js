// eslint-disable-next-line no-unused-vars -- the judge calls it
var exist = function (board, word) {
  const walk = (r, c, k) => {
    if (k === word.length) return true;
    if (board[r]?.[c] !== word[k]) return false;
    board[r][c] = null;
    const hit = [[0, 1], [1, 0], [0, -1], [-1, 0]].some(([a, b]) => walk(r + a, c + b, k + 1));
    board[r][c] = word[k];
    return hit;
  };
  return board.some((row, r) => row.some((_, c) => walk(r, c, 0)));
};
