import java.util.Optional;

class RestoredIndirectly {
    enum State { UNTOUCHED, SWAPPED }

    void fromOptional(ClassLoader plugin, Runnable task) {
        Optional<ClassLoader> found = Optional.ofNullable(Thread.currentThread().getContextClassLoader());
        Thread.currentThread().setContextClassLoader(plugin);
        try {
            task.run();
        } finally {
            Thread.currentThread().setContextClassLoader(found.orElse(null));
        }
    }

    void byState(ClassLoader plugin, Runnable task) {
        ClassLoader found = Thread.currentThread().getContextClassLoader();
        State state = State.UNTOUCHED;
        try {
            Thread.currentThread().setContextClassLoader(plugin);
            state = State.SWAPPED;
            task.run();
        } finally {
            if (state == State.SWAPPED) Thread.currentThread().setContextClassLoader(found);
        }
    }

    private static void keepingLoader(Runnable body) {
        ClassLoader found = Thread.currentThread().getContextClassLoader();
        try {
            body.run();
        } finally {
            Thread.currentThread().setContextClassLoader(found);
        }
    }

    void inWrapper(ClassLoader plugin, Runnable task) {
        keepingLoader(() -> {
            Thread.currentThread().setContextClassLoader(plugin);
            task.run();
        });
    }
}
