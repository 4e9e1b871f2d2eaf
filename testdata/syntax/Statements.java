package syntax;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Every kind of statement. Each call to step leaves a mark in the method's paths. */
class Statements {
    static void step(String mark) { }
    static boolean test(String mark) { return false; }
    static Closeable open() { return null; }

    void branches(int n, Object o) {
        if (test("a") && !test("b") || n > 2) step("then"); else if (o == null) step("null"); else step("else");
        step(test("c") ? "yes" : "no");
        if (false) step("never");
    }

    void loops(List<String> names, int[] numbers) {
        outer:
        for (int i = 0; test("for"); i++) {
            while (test("while")) {
                if (test("continue")) continue outer;
                if (test("break")) break outer;
                step("body");
            }
            do step("do"); while (test("again"));
        }
        for (String name : names) step("name");
        for (int n : numbers) step("number");
        block: { if (test("leave")) break block; step("stay"); }
    }

    int switches(int n) {
        switch (n) {
            case 1: step("one");
            case 2: step("two"); break;
            default: step("other");
            case 3: return 0;
        }
        step("after");
        return 1;
    }

    int handlers() {
        try {
            if (test("early")) return 1;
            step("try");
        } catch (IllegalStateException | IllegalArgumentException e) {
            step("catch");
            throw e;
        } finally {
            step("finally");
        }
        return 0;
    }

    int finallyWins() {
        for (;;) {
            try {
                try { step("inner"); continue; } finally { if (test("return")) return 1; }
            } finally {
                step("outer");
            }
        }
    }

    void resources() throws IOException {
        try (Closeable first = open(); Closeable second = open()) {
            if (test("return")) return;
            step("body");
        } catch (RuntimeException e) {
            step("catch");
        }
    }

    synchronized void monitors(Object lock) {
        step("before");
        synchronized (lock) {
            if (test("return")) return;
            step("inside");
        }
    }

    static synchronized void classMonitor() { step("static"); }
}
