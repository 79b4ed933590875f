static bool search(char **board, int height, int width, char *word, int row, int column) {
    if (row < 0 || column < 0 || row >= height || column >= width || board[row][column] != *word) return false;
    char letter = *word++;
    board[row][column] = '#';
    bool found = !*word || search(board, height, width, word, row + 1, column) ||
                 search(board, height, width, word, row, column + 1) ||
                 search(board, height, width, word, row - 1, column) ||
                 search(board, height, width, word, row, column - 1);
    board[row][column] = letter;
    return found;
}

bool exist(char **board, int boardSize, int *boardColSize, char *word) {
    for (int row = 0; row < boardSize; row++)
        for (int column = 0; column < boardColSize[row]; column++)
            if (search(board, boardSize, boardColSize[0], word, row, column)) return true;
    return false;
}

char **findWords(char **board, int boardSize, int *boardColSize, char **words, int wordsSize, int *returnSize) {
    char **found = malloc(wordsSize * sizeof *found);
    *returnSize = 0;
    for (int index = 0; index < wordsSize; index++)
        if (exist(board, boardSize, boardColSize, words[index])) found[(*returnSize)++] = words[index];
    return found;
}

int main(void) { return 1; }
