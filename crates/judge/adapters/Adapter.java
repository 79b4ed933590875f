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

/** Runs a Java solution: {@code Adapter CLASS.EXIST CLASS.FIND_WORDS}. See README.md. */
public final class Adapter {
    private static final PrintStream REPLIES = System.out;

    private final Class<?> owner;
    private final Method method;

    private Adapter(String path) throws ReflectiveOperationException {
        int dot = path.lastIndexOf('.');
        owner = Class.forName(path.substring(0, dot));
        method = Arrays.stream(owner.getDeclaredMethods())
                .filter(it -> it.getName().equals(path.substring(dot + 1)) && takesABoard(it))
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(path + " with the judge's parameters"));
        method.setAccessible(true);
        receiver();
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
            char[][] board = new char[Integer.parseInt(fields[1])][];
            Arrays.setAll(board, row -> fields[2 + row].toCharArray());
            String[] words = Arrays.copyOfRange(fields, 2 + board.length, fields.length);
            boolean isList = !fields[0].equals("exist");
            long start = System.nanoTime();
            Object result = isList ? findWords.call(board, words) : exist.call(board, words[0]);
            StringBuilder answer = new StringBuilder("answer\t").append(System.nanoTime() - start);
            for (Object item : isList ? (Collection<?>) result : List.of(result)) {
                answer.append('\t').append(item);
            }
            reply(answer.toString());
        }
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

    private Object call(char[][] board, Object asked) throws ReflectiveOperationException {
        // Other judges pass the words as a list.
        boolean fits = method.getParameterTypes()[1].isInstance(asked);
        return method.invoke(receiver(), board, fits ? asked : new ArrayList<>(List.of((String[]) asked)));
    }

    private Object receiver() throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : create(owner);
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }
}
