package io.cqlint.ide.feature;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.ide.text.Ranges;
import org.jspecify.annotations.Nullable;

/** Names the files of findings and definitions as the editor knows them. */
public interface Links {
    /** Null for text that is in no file, such as the definition of a system table. */
    @Nullable
    String uriOf(SourceFile file);

    default org.eclipse.lsp4j.@Nullable Location to(Location location) {
        String uri = uriOf(location.file());
        return uri == null ? null : new org.eclipse.lsp4j.Location(uri, Ranges.of(location));
    }
}
