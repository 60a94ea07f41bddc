package io.cqlint.workspace.schema;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.grammar.tree.QualifiedName;
import java.util.ArrayList;
import java.util.List;

/**
 * The reasons for which a refusal is not reported, because what is known of the project does not rule out that the
 * statement works. The statement then counts as not checked. Nothing else takes back a verdict of analysis.
 */
enum Withdrawal {
    STATE_UNKNOWN("it is not known what the schema holds when it runs"),
    CLEARS_THE_WAY("the script drops it to create it anew, so an earlier run may have left it there"),
    DEFINED_TWICE("another file defines the same, and may not run with this one"),
    NEEDS_OUTSIDER("it needs something that an unrelated file defines"),
    TOO_MANY_SCHEMAS("too many schemas could serve it"),
    TABLE_IN_UNREAD_FILE("a file beside it that is not read as CQL creates the table; name that file with --schema"),
    TABLE_FROM_README(
            "its own README creates the table, so the schema of another folder may not be the one that it runs on"),
    OTHER_KEYSPACE("its file chooses another keyspace than the one that the schema is in"),
    FUNCTION_ELSEWHERE("it calls a function that its schema may be given elsewhere"),
    COLUMN_ELSEWHERE("its schema lacks a column that it uses, but DDL elsewhere gives that to the same table"),
    TABLE_ELSEWHERE("no schema is known to define %s when it runs"),
    TYPES_GUESSED("only an entity defines its table, and that leaves the types of the columns in doubt"),
    COLUMNS_UNLISTED("only an entity defines its table, and that may list just some of the columns"),
    INDEXES_UNLISTED(
            "it needs an index that its entity does not show, and the table is created elsewhere; give its DDL with --schema"),
    INDEX_NOT_CREATED("an entity marks an index that cannot exist, but its mapper does not try to create it"),
    KEY_UNLISTED(
            "it is written for another key than its entity has, and the table is created elsewhere; give its DDL with --schema"),
    INDEX_FROM_MAPPER("the DDL lacks an index that it needs, but an entity asks for one and its mapper creates it"),
    INDEX_FROM_CODE(
            "the DDL lacks an index that it needs, but the code creates indexes on tables whose names are not known"),
    COLUMN_FROM_MAPPER("the DDL lacks a column that it uses, but an entity has it and its mapper adds it"),
    KEY_FROM_MAPPER("an entity has another key than the DDL, and its mapper may be what creates the table"),
    TABLE_FROM_UNREAD_MAPPER("the DDL lacks its table, but a mapper that is not read may create that from a model"),
    COLUMN_FROM_UNREAD_MAPPER(
            "the DDL lacks a column that it uses, but a mapper that is not read may add it from a model"),
    STEP_BY_HAND(
            "the DDL lacks a table, column or index that it needs, but a Markdown file has people create that by hand"),
    OTHER_SERVER(
            "the project has a sign of another vendor's server, which accepts it; set `target` to have it checked"),
    RUNS_DURING_UPGRADE("it runs during an upgrade, on an earlier state of the schema"),
    ASKS_FIRST("the schema lacks a column or table that it uses, but its file asks the server whether that exists"),
    MAY_BE_SQL("no schema defines its table, and nothing in it is particular to CQL"),
    MAY_STILL_CHANGE("it is not whole CQL as written, and the program may still change it");

    private final String reason;

    Withdrawal(String reason) {
        this.reason = reason;
    }

    /** The statement as unchecked. What is wrong with it under any schema stays, unless the text or the server is in doubt. */
    StatementFacts applyTo(StatementFacts facts) {
        List<Refusal> kept = new ArrayList<>(facts.refusals());
        boolean all = this == MAY_BE_SQL || this == MAY_STILL_CHANGE || this == OTHER_SERVER;
        kept.removeIf(refusal -> all || !Verdicts.isAboutWording(refusal));
        return new StatementFacts(
                facts.scope(),
                facts.parsed(),
                kept,
                kept.isEmpty() ? explain(facts) : facts.unknownBecause(),
                List.of(),
                facts.directives());
    }

    private String explain(StatementFacts facts) {
        QualifiedName missing = Verdicts.missingTable(facts);
        return missing == null
                ? reason
                : reason.replace("%s", Prose.name(missing.name().text()));
    }
}
