package io.cqlint.conformance.benchmark;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs Cassandra's own parser, and nothing else of it, over the files of a folder. Its jars are on the class path only at run time. */
public final class CassandraParserPeer {
    private CassandraParserPeer() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Constructor<?> characters =
                Class.forName("org.antlr.runtime.ANTLRStringStream").getConstructor(String.class);
        Constructor<?> lexer = Class.forName("org.apache.cassandra.cql3.CqlLexer")
                .getConstructor(Class.forName("org.antlr.runtime.CharStream"));
        Constructor<?> tokens = Class.forName("org.antlr.runtime.CommonTokenStream")
                .getConstructor(Class.forName("org.antlr.runtime.TokenSource"));
        Constructor<?> parser = Class.forName("org.apache.cassandra.cql3.CqlParser")
                .getConstructor(Class.forName("org.antlr.runtime.TokenStream"));
        Method query = parser.getDeclaringClass().getMethod("query");
        long parsed = 0;
        try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String text = Files.readString(file);
                // The workload has semicolons only between statements.
                for (int start = 0, end = text.indexOf(';');
                        end >= 0;
                        start = end + 1, end = text.indexOf(';', start)) {
                    Object statement = query.invoke(parser.newInstance(
                            tokens.newInstance(lexer.newInstance(characters.newInstance(text.substring(start, end))))));
                    parsed += statement == null ? 0 : 1;
                }
            }
        }
        System.out.println(parsed);
    }
}
