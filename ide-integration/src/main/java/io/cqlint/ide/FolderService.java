package io.cqlint.ide;

import io.cqlint.ide.session.Session;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The protocol's {@code workspace/} messages. */
final class FolderService implements WorkspaceService {
    private final Gate gate;

    FolderService(Gate gate) {
        this.gate = gate;
    }

    /** Settings come from cqlint.toml alone, so that the editor agrees with the command line. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {}

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        gate.tell(Session::changedOnDisk);
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        gate.tell(session -> {
            params.getEvent().getRemoved().forEach(folder -> session.removeFolder(folder.getUri()));
            params.getEvent().getAdded().forEach(folder -> session.addFolder(folder.getUri()));
        });
    }
}
