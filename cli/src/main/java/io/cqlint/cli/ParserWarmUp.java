package io.cqlint.cli;

import io.cqlint.analysis.source.Secrets;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;

/** Loads the parser on a second core while the first reads the options and lists the files. */
final class ParserWarmUp extends Thread {
    private static final String SAMPLE = """
            CREATE TABLE t (k text, c int, v set<text>, PRIMARY KEY ((k), c)) WITH comment = '';
            SELECT v, count(*) FROM t WHERE k = ? AND c IN (1, 2) ORDER BY c DESC LIMIT 1;
            INSERT INTO t (k, c) VALUES ('a', 1);
            UPDATE t SET v = v + {'a'} WHERE k = :k;
            DELETE FROM t WHERE k = ?;
            """;

    ParserWarmUp() {
        setDaemon(true);
    }

    @Override
    public void run() {
        ScriptParser parser = new ScriptParser(SAMPLE);
        for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
            Secrets.in(parsed.span().of(SAMPLE));
        }
    }
}
