import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Answers cases with a Java solution. Arguments: its class and its method. */
class MazeTuiHarness {
    static final PrintStream OUT = System.out;

    static void say(String kind, Object text) {
        OUT.print("\u001e" + kind + " " + text + "\u001f");
        OUT.flush();
    }

    /** An inner class needs an instance of the one round it. */
    static Object instance(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> make =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        make.setAccessible(true);
        return outer == null ? make.newInstance() : make.newInstance(instance(outer));
    }

    public static void main(String[] arguments) throws Exception {
        Class<?> type = Class.forName(arguments[0]);
        Method method;
        try {
            method = type.getDeclaredMethod(arguments[1], int[][].class, int[].class, int[].class);
        } catch (NoSuchMethodException error) {
            say("crash", arguments[1] + " must take int[][], int[] and int[]");
            return;
        }
        method.setAccessible(true);
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in));
        say("ready", "");
        for (String line; (line = cases.readLine()) != null; ) {
            String[] words = line.split(" ");
            int[] numbers = new int[6];
            for (int i = 0; i < 6; i++) numbers[i] = Integer.parseInt(words[i]);
            int cols = numbers[1];
            int[][] maze = new int[numbers[0]][cols];
            for (int i = 0; i < words[6].length(); i++) maze[i / cols][i % cols] = words[6].charAt(i) - '0';
            int[] start = {numbers[2], numbers[3]}, goal = {numbers[4], numbers[5]};
            try {
                Object solution = Modifier.isStatic(method.getModifiers()) ? null : instance(type);
                Object answer = method.invoke(solution, maze, start, goal);
                say("answer", answer instanceof String ? "\"" + answer + "\"" : answer);
            } catch (InvocationTargetException error) {
                say("crash", error.getCause());
                error.getCause().printStackTrace(OUT);
                System.exit(1);
            }
        }
    }
}
