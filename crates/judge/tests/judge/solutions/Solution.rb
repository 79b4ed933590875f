def search(board, word, row, column)
  letter = word[0]
  return false unless row >= 0 && column >= 0 && board.dig(row, column) == letter

  board[row][column] = '#'
  steps = [[0, 1], [1, 0], [0, -1], [-1, 0]]
  found = word.size == 1 || steps.any? { |down, right| search(board, word[1..], row + down, column + right) }
  board[row][column] = letter
  found
end

def exist(board, word)
  board.each_index.any? { |row| board[0].each_index.any? { |column| search(board, word, row, column) } }
end

def find_words(board, words)
  words.select { |word| exist(board, word) }
end

puts exist([['a']], gets.chomp)
