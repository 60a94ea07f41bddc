package io.cqlint.conformance.audit;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicInteger;

/** Loopback ports behind which there is no Cassandra. */
final class Listeners {
    private Listeners() {}

    /** The system completes a connection, and nobody reads from it. */
    static ServerSocket silent() throws IOException {
        return new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
    }

    static ServerSocket hangingUp(AtomicInteger connections) throws IOException {
        ServerSocket server = silent();
        new Thread(() -> {
                    try {
                        while (true) {
                            Socket client = server.accept();
                            connections.incrementAndGet();
                            client.close();
                        }
                    } catch (IOException closed) {
                        // The test is over.
                    }
                })
                .start();
        return server;
    }
}
