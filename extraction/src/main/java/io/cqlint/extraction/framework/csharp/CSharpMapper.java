package io.cqlint.extraction.framework.csharp;

import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Framework;
import io.cqlint.extraction.framework.Statements;
import io.cqlint.extraction.language.Languages;
import java.util.regex.Pattern;

/** The C# driver's mapper and LINQ provider. ScyllaDB's fork has the same namespaces. */
public final class CSharpMapper implements Framework {
    private static final class Patterns {
        static final Pattern SIGN = Pattern.compile(
                "[mM]apper\\b|Table(?:Name)?\\b|PartitionKey|ICqlBatch|Data\\.Linq|\\.Execute|IQueryable");
        static final Pattern NAMESPACE = Pattern.compile("\\bCassandra\\.(?:Mapping|Data\\.Linq)\\b");
    }

    @Override
    public boolean isShownBy(Source source) {
        return source.language().equals(Languages.C_SHARP)
                && source.mentions("Cassandra")
                && Patterns.NAMESPACE.matcher(source.file().text()).find();
    }

    /** Any C# file may use a mapper: with a global {@code using} or an inherited field, it need not name the driver. */
    @Override
    public boolean mayBeIn(Source source) {
        return source.language().equals(Languages.C_SHARP);
    }

    @Override
    public void read(FileCode code, Statements found) {
        if (!Patterns.SIGN.matcher(code.source().file().text()).find()) {
            return;
        }
        Pocos pocos = new Pocos(code);
        pocos.reportDefinitions(found);
        new MapperCalls(code, pocos, found).report();
        new LinqTables(code, pocos, found).report();
        new QueryableMembers(code, pocos, found).report();
    }
}
