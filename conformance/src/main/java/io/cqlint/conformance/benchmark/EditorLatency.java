package io.cqlint.conformance.benchmark;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.ide.text.Ranges;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;

/**
 * Times {@code cqlint lsp} from an edit to its diagnostic, as a client on standard input and output. Each edit breaks
 * or repairs a query by renaming a column: in the query, or in its table while the query's file stays closed.
 */
public final class EditorLatency {
    private static final int EDITS_PER_KIND = 100;
    private static final Duration BETWEEN_KEYSTROKES = Duration.ofMillis(150);
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String SUFFIX = "_edited";

    /** @param start from launching the server to the diagnostic of a first edit */
    public record Latencies(Duration start, List<Duration> queryEdits, List<Duration> tableEdits) {
        public static Duration percentile(List<Duration> times, int percent) {
            return times.stream().sorted().toList().get((times.size() * percent + 99) / 100 - 1);
        }
    }

    /** The one message that this client listens to. */
    public static final class Listener {
        private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();

        @JsonNotification("textDocument/publishDiagnostics")
        public void publishDiagnostics(PublishDiagnosticsParams params) {
            published.add(params);
        }
    }

    private final Path project;
    private final Listener listener;
    private final LanguageServer server;
    private int version;

    private EditorLatency(Path project, Listener listener, LanguageServer server) {
        this.project = project;
        this.listener = listener;
        this.server = server;
    }

    /** The project needs valid queries that restrict a key column in {@code .cql} files, and their tables in other files. */
    public static Latencies measure(Path launcher, Path folder) throws IOException, InterruptedException {
        Path project = folder.toAbsolutePath().normalize();
        List<ColumnUse> uses = ColumnUse.sample(project, EDITS_PER_KIND / 2);
        long launched = System.nanoTime();
        Process process = new ProcessBuilder(launcher.toAbsolutePath().toString(), "lsp")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            Listener listener = new Listener();
            Launcher<LanguageServer> connection = Launcher.createLauncher(
                    listener, LanguageServer.class, process.getInputStream(), process.getOutputStream());
            Future<Void> unused = connection.startListening();
            return new EditorLatency(project, listener, connection.getRemoteProxy()).run(uses, launched);
        } finally {
            process.getOutputStream().close();
            if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                process.destroyForcibly();
            }
        }
    }

    private Latencies run(List<ColumnUse> uses, long launched) throws InterruptedException {
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(project.toUri().toString(), "project")));
        server.initialize(params)
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
        server.initialized(new InitializedParams());

        ColumnUse first = uses.get(0);
        open(first.inQuery().file());
        rename(List.of(first.inQuery()), first, true);
        Duration start = Duration.ofNanos(System.nanoTime() - launched);
        rename(List.of(first.inQuery()), first, false);
        close(first.inQuery().file());

        List<Duration> queryEdits = new ArrayList<>();
        List<Duration> tableEdits = new ArrayList<>();
        for (ColumnUse use : uses) {
            breakAndRepair(List.of(use.inQuery()), use, queryEdits);
            breakAndRepair(use.inTable(), use, tableEdits);
        }
        server.shutdown().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        server.exit();
        return new Latencies(start, queryEdits, tableEdits);
    }

    private void breakAndRepair(List<Location> names, ColumnUse use, List<Duration> times) throws InterruptedException {
        open(names.get(0).file());
        for (boolean breaking : new boolean[] {true, false}) {
            Thread.sleep(BETWEEN_KEYSTROKES.toMillis());
            times.add(rename(names, use, breaking));
        }
        close(names.get(0).file());
    }

    /** Adds the suffix to each name or takes it off, and waits until the query's diagnostics show it. */
    private Duration rename(List<Location> names, ColumnUse use, boolean breaking) throws InterruptedException {
        List<TextDocumentContentChangeEvent> changes = new ArrayList<>();
        for (Location name : names) {
            // Suffixes go on from the back and come off from the front, so each name is where the file on disk has it.
            Range range = Ranges.of(new Location(name.file(), name.end(), name.end()));
            range.getEnd().setCharacter(range.getEnd().getCharacter() + (breaking ? 0 : SUFFIX.length()));
            changes.add(
                    breaking ? 0 : changes.size(), new TextDocumentContentChangeEvent(range, breaking ? SUFFIX : ""));
        }
        listener.published.clear();
        long sent = System.nanoTime();
        server.getTextDocumentService()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri(names.get(0).file()), ++version), changes));
        Location query = use.inQuery();
        while (true) {
            PublishDiagnosticsParams params = listener.published.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            if (params == null) {
                throw new IllegalStateException("the diagnostics never followed an edit of the column at " + query);
            }
            if (params.getUri().equals(uri(query.file()))
                    && breaking
                            == params.getDiagnostics().stream()
                                    .anyMatch(found -> found.getCode().getLeft().equals("unknown-column")
                                            && found.getRange().getStart().getLine() == query.line() - 1)) {
                return Duration.ofNanos(System.nanoTime() - sent);
            }
        }
    }

    private String uri(SourceFile file) {
        return project.resolve(file.path()).toUri().toString();
    }

    private void open(SourceFile file) {
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(file), "cql", ++version, file.text())));
    }

    private void close(SourceFile file) {
        server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri(file))));
    }
}
