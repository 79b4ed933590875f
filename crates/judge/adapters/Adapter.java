package wordsearch;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;

/** Runs a Java solution: {@code Adapter CLASS.EXIST CLASS.FIND_WORDS}. See README.md. */
public final class Adapter {
    private static final PrintStream REPLIES = System.out;

    private final Method method;
    private final Callable<Object> maker;
    /** Other judges pass the words as a list. */
    private final boolean takesAList;
    // What the last call was asked to keep for this one.
    private Object object;
    private char[][] board;

    private Adapter(String path) throws Exception {
        int dot = path.lastIndexOf('.');
        Class<?> owner = Class.forName(path.substring(0, dot));
        method = Arrays.stream(owner.getDeclaredMethods())
                .filter(it -> it.getName().equals(path.substring(dot + 1)) && takesABoard(it))
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(path + " with the judge's parameters"));
        method.setAccessible(true);
        takesAList = !method.getParameterTypes()[1].isArray();
        maker = Modifier.isStatic(method.getModifiers()) ? () -> null : makerOf(owner);
        maker.call();
    }

    public static void main(String[] paths) {
        // Only a new thread can have a stack that is deep enough for long words.
        new Thread(null, () -> {
            try {
                serve(paths);
            } catch (Throwable crash) {
                Throwable cause = crash instanceof InvocationTargetException ? crash.getCause() : crash;
                String place = Arrays.stream(cause.getStackTrace())
                        .filter(frame -> frame.getModuleName() == null)
                        .findFirst().map(frame -> " at " + frame).orElse("");
                System.err.println("\n" + cause + place);
                System.exit(1);
            }
        }, "solution", 256 << 20).start();
    }

    private static void serve(String[] paths) throws Exception {
        Adapter exist = paths[0].isEmpty() ? null : new Adapter(paths[0]);
        Adapter findWords = paths[1].isEmpty() ? null : new Adapter(paths[1]);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        reply("ready");
        for (String line; (line = requests.readLine()) != null;) {
            String[] fields = line.split("\t");
            boolean isList = !fields[0].equals("exist");
            reply((isList ? findWords : exist).answer(isList, fields));
        }
    }

    private String answer(boolean isList, String[] fields) throws Exception {
        char[][] given = parse(fields);
        if (board == null) board = parse(fields);
        String[] words = Arrays.copyOfRange(fields, 3 + given.length, fields.length);
        Object asked = !isList ? words[0] : takesAList ? new ArrayList<>(List.of(words)) : words;
        long start = System.nanoTime();
        if (object == null) object = maker.call();
        Object result = method.invoke(object, board, asked);
        long time = System.nanoTime() - start;
        StringBuilder answer = new StringBuilder("answer\t").append(time);
        answer.append(Arrays.deepEquals(board, given) ? "\tintact" : "\tchanged");
        for (Object item : isList ? (Collection<?>) result : List.of(result)) {
            answer.append('\t').append(item);
        }
        if (!fields[1].equals("object")) object = null;
        if (!fields[1].equals("board")) board = null;
        return answer.toString();
    }

    private static char[][] parse(String[] fields) {
        char[][] rows = new char[Integer.parseInt(fields[2])][];
        Arrays.setAll(rows, row -> fields[3 + row].toCharArray());
        return rows;
    }

    private static void reply(String fields) {
        REPLIES.print("\n@wordsearch\t" + fields + "\n");
        REPLIES.flush();
    }

    private static boolean takesABoard(Method method) {
        Class<?>[] types = method.getParameterTypes();
        return types.length == 2 && types[0] == char[][].class
                && (types[1] == String.class || types[1] == String[].class
                        || types[1].isAssignableFrom(ArrayList.class));
    }

    /** Looks the constructor up once, so that the clock does not pay for that. */
    private static Callable<Object> makerOf(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        if (outer == null) return () -> constructor.newInstance();
        Callable<Object> outerMaker = makerOf(outer);
        return () -> constructor.newInstance(outerMaker.call());
    }
}
