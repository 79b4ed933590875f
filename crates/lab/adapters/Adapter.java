import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Answers case lines with a LeetCode Solution class: {@code java Adapter [--diagonal]}. */
public class Adapter {
    public static void main(String[] arguments) {
        boolean diagonal = Arrays.asList(arguments).contains("--diagonal");
        // Only a new thread can have a stack that is deep enough for long words.
        new Thread(null, () -> {
            try {
                serve(diagonal);
            } catch (Throwable crash) {
                Throwable cause = crash instanceof InvocationTargetException ? crash.getCause() : crash;
                System.err.println(cause + " at " + Arrays.stream(cause.getStackTrace()).findFirst().orElse(null));
                System.exit(1);
            }
        }, "solution", 256 << 20).start();
    }

    static void serve(boolean diagonal) throws Exception {
        // The solution's own printing must not mix with the answers.
        PrintStream answers = new PrintStream(System.out, true, "UTF-8");
        System.setOut(System.err);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = input.readLine()) != null;) {
            Map<?, ?> problem = (Map<?, ?>) new Parser(line).value();
            answers.println("{\"id\":\"" + problem.get("id") + "\"," + answer(problem, diagonal) + "}");
        }
    }

    static String answer(Map<?, ?> problem, boolean diagonal) throws Exception {
        if ("true".equals(problem.get("count"))) return declined("a LeetCode solution does not count paths");
        if ("king".equals(problem.get("adjacency")) && !diagonal) return declined("a LeetCode solution takes four neighbours");
        boolean isList = problem.containsKey("words");
        String[] words = strings(problem.get(isList ? "words" : "word"));
        boolean plain = Arrays.stream(words).allMatch(Adapter::isPlain);
        List<char[]> rows = new ArrayList<>();
        for (Object row : (List<?>) problem.get("board")) {
            String letters = String.join("", strings(row));
            plain &= isPlain(letters) && (row instanceof String || strings(row).length == letters.length());
            rows.add(letters.toCharArray());
        }
        if (!plain) return declined("a LeetCode solution takes one ASCII letter a tile, and no empty word");

        String name = isList ? "findWords" : "exist";
        Class<?> solution = Class.forName("Solution");
        Method method;
        try {
            method = solution.getDeclaredMethod(name, char[][].class, isList ? String[].class : String.class);
        } catch (NoSuchMethodException missing) {
            return declined("the solution has no method " + name);
        }
        Constructor<?> constructor = solution.getDeclaredConstructor();
        char[][] board = rows.toArray(new char[0][]);
        long start = System.nanoTime();
        Object result = method.invoke(constructor.newInstance(), board, isList ? words : words[0]);
        long nanoseconds = System.nanoTime() - start;
        if (isList) result = Arrays.toString(Arrays.stream(strings(result)).map(word -> '"' + word + '"').toArray());
        return "\"answer\":" + result + ",\"seconds\":" + nanoseconds + "e-9";
    }

    static String declined(String reason) {
        return "\"answer\":null,\"reason\":\"" + reason + "\"";
    }

    static boolean isPlain(String text) {
        return !text.isEmpty() && text.chars().allMatch(letter -> letter < 128 && letter != '\\');
    }

    static String[] strings(Object value) {
        return value instanceof String ? new String[] {(String) value} : ((List<?>) value).toArray(new String[0]);
    }

    /** As much JSON as a case line needs. Every scalar is a string. */
    static class Parser {
        final String line;
        int at;

        Parser(String line) {
            this.line = line;
        }

        char peek() {
            while (" \t,:".indexOf(line.charAt(at)) >= 0) at++;
            return line.charAt(at);
        }

        Object value() {
            char first = peek();
            int start = at++;
            if (first == '[') {
                List<Object> list = new ArrayList<>();
                while (peek() != ']') list.add(value());
                at++;
                return list;
            }
            if (first == '{') {
                Map<Object, Object> map = new HashMap<>();
                while (peek() != '}') map.put(value(), value());
                at++;
                return map;
            }
            if (first == '"') {
                // An escape keeps its backslash, which isPlain then refuses.
                while (line.charAt(at) != '"') at += line.charAt(at) == '\\' ? 2 : 1;
                return line.substring(start + 1, at++);
            }
            while (" \t,:]}".indexOf(line.charAt(at)) < 0) at++;
            return line.substring(start, at);
        }
    }
}
