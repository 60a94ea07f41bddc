package io.cqlint.ide.session;

import java.io.PrintStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * A thread that runs tasks in order. A task that fails is logged, and the next one runs. When none is waiting, it
 * runs the latest idle task: so a burst of keystrokes is checked once, and a single one without delay.
 */
public final class Worker implements Executor, AutoCloseable {
    private static final long CLOSING_MILLIS = 1_000;

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private @Nullable Runnable idleTask;
    private final PrintStream log;
    private final Thread thread;
    private volatile boolean closed;

    public Worker(String name, PrintStream log) {
        this.log = log;
        this.thread = daemon(name, this::work);
        thread.start();
    }

    public static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    /** Replaces the idle task. Only a task of this worker may call it. */
    void whenIdle(Runnable task) {
        idleTask = task;
    }

    /** Drops the waiting tasks, and gives the running one a moment, so that no message is cut off. */
    @Override
    public void close() {
        closed = true;
        execute(() -> {});
        try {
            thread.join(CLOSING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Runnable next() throws InterruptedException {
        Runnable idle = idleTask;
        if (idle == null || !tasks.isEmpty()) {
            return tasks.take();
        }
        idleTask = null;
        return idle;
    }

    private void work() {
        while (!closed) {
            try {
                next().run();
            } catch (InterruptedException e) {
                return;
            } catch (CancellationException e) {
                // Whatever superseded the task is in the queue.
            } catch (RuntimeException | Error e) {
                log.print("cqlint: internal error: ");
                e.printStackTrace(log);
            }
        }
    }
}
