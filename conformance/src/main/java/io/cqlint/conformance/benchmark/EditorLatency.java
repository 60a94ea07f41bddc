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
import org.eclipse.lsp4j.Diagnostic;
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
 * Times {@code cqlint lsp} from an edit to its diagnostic, as a client on standard input and output. Each edit makes
 * a fault or takes it back.
 */
public final class EditorLatency {
    private static final int EDITS_PER_KIND = 100;
    private static final Duration BETWEEN_KEYSTROKES = Duration.ofMillis(150);
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /**
     * @param start from launching the server to the diagnostic of a first edit
     * @param tableEdits to the diagnostic of a query whose file is closed
     */
    public record Latencies(
            Duration start, List<Duration> queryEdits, List<Duration> tableEdits, List<Duration> tableEditsToOwnFile) {
        public static Duration percentile(List<Duration> times, int percent) {
            return times.stream().sorted().toList().get((times.size() * percent + 99) / 100 - 1);
        }
    }

    /** A suffix on some names, and the diagnostic that it must cause. */
    private record Fault(List<Location> names, String suffix, Location shownAt, String rule) {
        static Fault inQuery(ColumnUse use) {
            return new Fault(List.of(use.inQuery()), "_edited", use.inQuery(), "unknown-column");
        }

        static Fault renamedColumn(ColumnUse use) {
            return new Fault(use.inTable(), "_edited", use.inQuery(), "unknown-column");
        }

        static Fault typoInTable(ColumnUse use) {
            return new Fault(use.inTable().subList(0, 1), "@", use.inTable().get(0), "syntax-error");
        }

        SourceFile file() {
            return names.get(0).file();
        }

        boolean isShownBy(Diagnostic found) {
            return found.getCode().getLeft().equals(rule)
                    && found.getRange().getStart().getLine() == shownAt.line() - 1;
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

        Fault first = Fault.inQuery(uses.get(0));
        open(first.file());
        edit(first, true);
        Duration start = Duration.ofNanos(System.nanoTime() - launched);
        edit(first, false);
        close(first.file());

        Latencies latencies = new Latencies(start, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (ColumnUse use : uses) {
            breakAndRepair(Fault.inQuery(use), latencies.queryEdits());
            breakAndRepair(Fault.renamedColumn(use), latencies.tableEdits());
            if (use.inTable().get(0).file().path().endsWith(".cql")) {
                breakAndRepair(Fault.typoInTable(use), latencies.tableEditsToOwnFile());
            }
        }
        server.shutdown().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        server.exit();
        return latencies;
    }

    private void breakAndRepair(Fault fault, List<Duration> times) throws InterruptedException {
        open(fault.file());
        for (boolean breaking : new boolean[] {true, false}) {
            Thread.sleep(BETWEEN_KEYSTROKES.toMillis());
            times.add(edit(fault, breaking));
        }
        close(fault.file());
    }

    /** Makes the fault or takes it back, and waits until the diagnostics show that. */
    private Duration edit(Fault fault, boolean breaking) throws InterruptedException {
        List<TextDocumentContentChangeEvent> changes = new ArrayList<>();
        for (Location name : fault.names()) {
            // Suffixes go on from the back and come off from the front, so each name is where the disk has it.
            Range range = Ranges.of(new Location(name.file(), name.end(), name.end()));
            range.getEnd()
                    .setCharacter(range.getEnd().getCharacter()
                            + (breaking ? 0 : fault.suffix().length()));
            changes.add(
                    breaking ? 0 : changes.size(),
                    new TextDocumentContentChangeEvent(range, breaking ? fault.suffix() : ""));
        }
        listener.published.clear();
        long sent = System.nanoTime();
        server.getTextDocumentService()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri(fault.file()), ++version), changes));
        String watched = uri(fault.shownAt().file());
        while (true) {
            PublishDiagnosticsParams params = listener.published.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            if (params == null) {
                throw new IllegalStateException("the diagnostics at " + fault.shownAt() + " never followed an edit");
            }
            if (params.getUri().equals(watched)
                    && breaking == params.getDiagnostics().stream().anyMatch(fault::isShownBy)) {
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
