package io.cqlint.ide;

import io.cqlint.ide.session.Session;
import io.cqlint.ide.session.Worker;
import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Passes the editor's messages to the session's thread, in order, between {@code initialize} and {@code shutdown}. */
final class Gate implements AutoCloseable {
    private final Worker worker;
    private final PrintStream log;
    private volatile @Nullable Session session;
    private volatile Abilities abilities = Abilities.of(null);
    private volatile boolean shutDown;

    Gate(PrintStream log) {
        this.worker = new Worker("cqlint session", log);
        this.log = log;
    }

    void open(LanguageClient client, Abilities abilities) {
        if (session != null) {
            throw refusal(ResponseErrorCode.InvalidRequest, "the server is initialized already");
        }
        this.abilities = abilities;
        session = new Session(client, worker, log);
    }

    Abilities abilities() {
        return abilities;
    }

    void tell(Consumer<Session> notification) {
        Session open = session;
        if (open != null && !shutDown) {
            worker.execute(() -> notification.accept(open));
        }
    }

    <T extends @Nullable Object> CompletableFuture<T> ask(Function<Session, T> request) {
        Session open = session;
        if (open == null) {
            throw refusal(ResponseErrorCode.ServerNotInitialized, "the server is not initialized");
        }
        if (shutDown) {
            throw refusal(ResponseErrorCode.InvalidRequest, "the server is shut down");
        }
        // A future that the editor cancels while it waits is never computed.
        return CompletableFuture.supplyAsync(() -> request.apply(open), worker);
    }

    /** Answers after the requests that came before. */
    @SuppressWarnings("NullAway") // the protocol's answer is null
    CompletableFuture<Object> shutDown() {
        CompletableFuture<Object> answer = ask(open -> null);
        shutDown = true;
        stopSession();
        return answer;
    }

    boolean isShutDown() {
        return shutDown;
    }

    @Override
    public void close() {
        stopSession();
        worker.close();
    }

    private void stopSession() {
        Session open = session;
        if (open != null) {
            open.stop();
        }
    }

    private static ResponseErrorException refusal(ResponseErrorCode code, String message) {
        return new ResponseErrorException(new ResponseError(code, message, null));
    }
}
