package io.cqlint.ide.session;

import io.cqlint.ide.feature.View;
import io.cqlint.ide.session.Buffers.Buffer;
import io.cqlint.workspace.files.UserError;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** What the editor has open, and what follows from each of its events. All but {@link #stop} runs on one worker. */
public final class Session {
    private final Worker worker;
    private final Worker background;
    private final Buffers buffers = new Buffers();
    private final Messages messages;
    private final OpenProjects projects;
    private final Reviewer reviewer;
    private final DiskWatch disk;
    private volatile boolean stopped;
    private boolean regrouped;

    public Session(LanguageClient client, Worker worker, PrintStream log) {
        this.messages = new Messages(client);
        this.worker = worker;
        this.background = new Worker("cqlint project check", log);
        this.projects =
                new OpenProjects(buffers, subject -> new OpenProject(subject, buffers, messages, () -> stopped));
        this.reviewer = new Reviewer(projects, buffers, new Publisher(client, buffers), messages, worker, background);
        this.disk = new DiskWatch(this::lookAtDisk);
    }

    public void addFolder(String uri) {
        Optional.ofNullable(Buffers.pathOf(uri)).ifPresent(projects.folders()::add);
        changed(true);
    }

    public void removeFolder(String uri) {
        projects.folders().remove(Buffers.pathOf(uri));
        changed(true);
    }

    public void open(TextDocumentItem item) {
        Buffer buffer = buffers.open(item);
        if (buffer == null) {
            return;
        }
        for (OpenProject project : projects.all()) {
            project.offer(buffer.path(), buffer.text());
            if (!buffer.isOnDisk()) {
                project.reloadIfAround(buffer.path());
            }
        }
        // The file may be newer than the last look.
        disk.hint();
        changed(true);
    }

    public void edit(VersionedTextDocumentIdentifier id, List<TextDocumentContentChangeEvent> changes) {
        Buffer buffer = buffers.edit(id, changes);
        if (buffer != null) {
            projects.all().forEach(project -> project.offer(buffer.path(), buffer.text()));
            changed(false);
        }
    }

    public void close(String uri) {
        Buffer buffer = buffers.close(uri);
        if (buffer != null) {
            projects.all().forEach(project -> project.reread(buffer.path()));
            changed(true);
        }
    }

    public void changedOnDisk() {
        disk.hint();
    }

    /** For an editor that does not report changes on disk. */
    public void pollDisk() {
        disk.poll();
    }

    /** Null unless the document is open and holds CQL. */
    public @Nullable View view(String uri) {
        regrouped |= projects.update();
        Buffer buffer = buffers.get(uri);
        return buffer == null ? null : reviewer.view(buffer);
    }

    public void stop() {
        stopped = true;
        reviewer.cancel();
        disk.stop();
        background.close();
    }

    private void changed(boolean regroups) {
        regrouped |= regroups;
        reviewer.cancel();
        worker.whenIdle(() -> {
            if (!stopped) {
                boolean all = projects.update() || regrouped;
                regrouped = false;
                reviewer.review(all);
            }
        });
    }

    /** On the disk watch's thread. */
    private void lookAtDisk() {
        for (OpenProject project : projects.all()) {
            try {
                Stamps now = project.lookAtDisk();
                worker.execute(() -> {
                    if (project.sawOnDisk(now)) {
                        changed(true);
                    }
                });
            } catch (UserError e) {
                worker.execute(() -> messages.problems(List.of(e.line())));
            }
        }
    }
}
