class Solution {
    bool search(vector<vector<char>>& board, const string& word, int row, int column, int index) {
        if (row < 0 || column < 0 || row >= board.size() || column >= board[0].size()) return false;
        if (board[row][column] != word[index]) return false;
        if (++index == word.size()) return true;
        char letter = board[row][column];
        board[row][column] = '#';
        bool found = search(board, word, row + 1, column, index) || search(board, word, row, column + 1, index) ||
                     search(board, word, row - 1, column, index) || search(board, word, row, column - 1, index);
        board[row][column] = letter;
        return found;
    }

public:
    bool exist(vector<vector<char>>& board, string word) {
        cout << "a solution's own printing does no harm" << endl;
        for (int row = 0; row < board.size(); row++)
            for (int column = 0; column < board[0].size(); column++)
                if (search(board, word, row, column, 0)) return true;
        return false;
    }

    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        vector<string> found;
        copy_if(words.rbegin(), words.rend(), back_inserter(found), [&](auto& word) { return exist(board, word); });
        return found;
    }
};
