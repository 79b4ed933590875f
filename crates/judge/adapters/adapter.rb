# frozen_string_literal: true

# Runs a Ruby solution: adapter.rb COPY ORIGINAL EXIST FIND_WORDS. See README.md.

require 'set'
require 'stringio'

# Keeps the adapter's names apart from the solution's.
module WordsearchAdapter
  COPY, ORIGINAL, *NAMES = ARGV.shift(4)
  REQUESTS = $stdin
  REPLIES = $stdout

  module_function

  def reply(*fields)
    REPLIES.write("\n@wordsearch\t#{fields.join("\t")}\n")
    REPLIES.flush
  end

  def load_solution
    $stdin = StringIO.new
    $LOAD_PATH << File.dirname(ORIGINAL)
    source = File.read(COPY, encoding: 'UTF-8')
    require 'algorithms' if source.match?(/Containers|Algorithms/) && Gem.find_files('algorithms').any?
    TOPLEVEL_BINDING.eval(source, ORIGINAL)
  rescue StandardError, SystemExit
    # What follows the definitions is the author's own trial, which may want input or files.
    raise unless NAMES.any? { |name| find(name) }
  end

  # What gives the method called `name`, each time on a new object.
  def find(name)
    return if name.empty?
    return -> { TOPLEVEL_BINDING.receiver.method(name) } if Object.private_method_defined?(name)

    owners = ObjectSpace.each_object(Module).select(&:name).sort_by { |it| it.name == 'Solution' ? 0 : 1 }
    owners.filter_map { |owner| method_of(owner, name) }.first
  end

  def method_of(owner, name)
    if owner.is_a?(Class) && owner.method_defined?(name, false)
      -> { owner.instance_method(name).bind(owner.new) }
    elsif owner.singleton_methods(false).include?(name.to_sym)
      -> { owner.method(name) }
    end
  end

  def answer(line, exist, find_words)
    method, keep, height, *words = line.chomp.split("\t")
    rows = words.shift(height.to_i)
    @board ||= rows.map(&:chars)
    start = now
    @call ||= (method == 'exist' ? exist : find_words).call
    found = method == 'exist' ? [@call.call(@board, words[0]) ? true : false] : @call.call(@board, words).to_a
    reply('answer', now - start, @board == rows.map(&:chars) ? 'intact' : 'changed', *found)
    @call = nil unless keep == 'object'
    @board = nil unless keep == 'board'
  end

  def now
    Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)
  end

  def describe(error)
    place = error.backtrace_locations&.find { |location| location.path == ORIGINAL }
    "#{error.class}#{" on line #{place.lineno}" if place}: #{error.message.lines.first}"
  end

  def main
    load_solution
    methods = NAMES.map { |name| find(name) || name.empty? || raise("#{name} is not a method of the file") }
    reply('ready')
    REQUESTS.each_line { |line| answer(line, *methods) }
  rescue StandardError, ScriptError, SystemStackError => e
    abort("\n#{describe(e)}")
  end
end

WordsearchAdapter.main
