package io.cqlint.extraction;

import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.syntax.Trait;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.code.value.Variable;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which kind of database the evidence points to. Many projects talk to both, with tables of the same names. */
enum Database {
    UNKNOWN,
    CASSANDRA,
    OTHER,
    BOTH;

    /** Words whose presence anywhere in a project's code shows that it talks to another database. */
    static final List<String> OTHER_DRIVERS = List.of(
            "jdbc",
            "JdbcTemplate",
            "psycopg2",
            "psycopg",
            "sqlalchemy",
            "sqlite3",
            "sqlx",
            "mysql",
            "mysql2",
            "pg",
            "pgx",
            "postgres",
            "postgresql",
            "tokio_postgres",
            "deadpool_postgres",
            "Npgsql",
            "SqlClient",
            "Dapper",
            "knex",
            "hibernate",
            "jooq",
            "rusqlite",
            "clickhouse");

    private static final List<String> SESSION_WORDS = List.of(
            "Session",
            "session",
            "_session",
            "ISession",
            "CqlSession",
            "Cluster",
            "Client",
            "client",
            "gocql",
            "gocqlx",
            "Cassandra",
            "scylla");

    private static final Pattern CQL_TAKER = Pattern.compile(
            "(?i)\\w+Statement|Session|Query|Template|Operations|Mapper|cassandra-driver|(?:from|import) cassandra");
    private static final Pattern CASSANDRA_IMPORT =
            Pattern.compile("(?i)datastax|cassandra|gocql|scylla|cdrs|\\bdse\\b|outworkers");
    private static final Pattern OTHER_IMPORT = Pattern.compile(
            "java\\.sql\\.(?:\\*|_|\\{|Conn|Prep|Stat|Driver|Result)|database/sql\"|System\\.Data\\b|\\.persistence\\.(?:Query|EntityManager|\\*)|django\\.db|Microsoft\\.Data"
                    + "|(?i:jdb[ci]|r2dbc|\\bjpa\\b|sqlparser|hibernate|jooq|ibatis|\\bslick\\b|doobie|\\banorm\\b|androidx\\.room|postgres|psycopg|asyncpg|\\bpgx?\\b|mysql|mariadb|sqlite|mssql|oracle(?:db|\\.)|pyodbc|sqlalchemy|sqlx|npgsql|dapper|entityframework"
                    + "|\\bknex|sequelize|typeorm|\\bgorm\\b|\\bdiesel\\b|clickhouse|duckdb|bigquery|snowflake\\.|spanner|influx|cosmos|couchbase|neo4j|\\bhive\\b|flink\\.table)");
    private static final Pattern CASSANDRA_PATH = Pattern.compile("cassandra|scylla|cql");
    private static final Pattern OTHER_PATH =
            Pattern.compile("(?<!no)sql|postgres|jdbc|clickhouse|oracle|mariadb|cockroach");
    private static final Pattern CASSANDRA_RECEIVER =
            Pattern.compile("(?i)cassandra|scylla|cql|\\bI?Session\\b|SimpleStatement|cluster\\.connect");
    private static final Pattern OTHER_RECEIVER = Pattern.compile(
            "(?i)jdbc|(?<!no)sql|postgres|psycopg|\\bpg|spark|\\bcursor\\b|transaction|\\btxn?\\b|entityManager|clickhouse");
    private static final Pattern OTHER_METHOD = Pattern.compile(
            "sql|prepareCall|create(?:Native|SQL)Query|(?:Query|QueryRow|Exec|Prepare|NamedExec|Select|Get)Context|QueryRow|executemany");

    private static final Pattern CASSANDRA_TYPE = Pattern.compile(
            "\\b(?:CqlSession|DseSession|gocqlx?\\.Session|Cassandra\\.ISession|datastax\\.[\\w.]*Session|(?:Async|Reactive)?Cql(?:Template|Operations))\\b");
    private static final Pattern BARE_SESSION = Pattern.compile("(?<![\\w.])I?Session\\b");
    private static final Pattern SESSION_IMPORT =
            Pattern.compile("(?:datastax|cassandra\\.cluster|scylla::).*\\bSession\\b|^\\s*+using Cassandra;");
    private static final Pattern OTHER_TYPE = Pattern.compile(
            "\\b(?:java\\.sql\\.\\w++|\\w*Jdbc(?:Template|Operations)|EntityManager|sqlx?\\.(?:DB|Tx|Conn))\\b");

    static Database of(boolean cassandra, boolean other) {
        return cassandra ? (other ? BOTH : CASSANDRA) : other ? OTHER : UNKNOWN;
    }

    Database and(Database more) {
        return of(isCassandra() || more.isCassandra(), isOther() || more.isOther());
    }

    boolean isCassandra() {
        return this == CASSANDRA || this == BOTH;
    }

    boolean isOther() {
        return this == OTHER || this == BOTH;
    }

    /** What a file's imports say, and the innermost name in its path that says anything. */
    static Database of(Source source) {
        // SQL code may import one of the driver's types, for an interface that it shares with Cassandra code.
        boolean runsCql = source.mentionsAny(SESSION_WORDS) || source.imports().anyMatch(CQL_TAKER);
        Database imported = of(
                        runsCql && source.imports().anyMatch(CASSANDRA_IMPORT),
                        source.imports().anyMatch(OTHER_IMPORT))
                .and(source.mentions("CqlSession") && source.mentions("datastax") ? CASSANDRA : UNKNOWN);
        String[] names = source.relativePath().toLowerCase(Locale.ROOT).split("/", -1);
        for (int i = names.length - 1; i >= 0; i--) {
            Database named = of(
                    CASSANDRA_PATH.matcher(names[i]).find(),
                    OTHER_PATH.matcher(names[i]).find());
            if (named != UNKNOWN) {
                return imported.and(named);
            }
        }
        return imported;
    }

    /** What a call says by its method, its receiver, and the line that declares the receiver. */
    static Database of(Node call, Names names) {
        String words = Syntax.receiverName(call) + " " + Syntax.name(call) + " " + receiverDeclaration(call, names);
        boolean other = OTHER_METHOD.matcher(Syntax.name(call)).matches()
                || OTHER_RECEIVER.matcher(words).find();
        return of(CASSANDRA_RECEIVER.matcher(words).find(), other);
    }

    /** What the declared type of a call's receiver says, which outranks all other evidence. */
    static Database ofReceiverType(Node call, Names names, Source source) {
        Variable receiver = receiverOf(call, names);
        TypeRef type = receiver == null ? null : DeclarationReader.declaredType(receiver.declaration());
        // Where the type is inferred, what makes the value names it.
        String declaration = type != null ? type.qualified() : receiverDeclaration(call, names);
        boolean importedSession =
                BARE_SESSION.matcher(declaration).find() && source.imports().anyMatch(SESSION_IMPORT);
        return of(
                importedSession || CASSANDRA_TYPE.matcher(declaration).find(),
                OTHER_TYPE.matcher(declaration).find());
    }

    /** The first line of the receiver's declaration, up to any string. */
    private static String receiverDeclaration(Node call, Names names) {
        Variable variable = receiverOf(call, names);
        if (variable == null) {
            return "";
        }
        Node declaration = variable.declaration().parent();
        Node typed = declaration.is(Kind.DECLARE)
                        && declaration.language().has(Trait.IMPLICIT_THIS)
                        && declaration.parent().is(Kind.OTHER)
                        && !declaration.parent().isRoot()
                ? declaration.parent()
                : declaration;
        return typed.text().lines().findFirst().orElse("").replaceFirst("[\"'`].*", "");
    }

    private static @Nullable Variable receiverOf(Node call, Names names) {
        Node receiver = Syntax.receiver(call);
        return receiver != null && (receiver.is(Kind.NAME) || receiver.is(Kind.MEMBER)) ? names.find(receiver) : null;
    }
}
