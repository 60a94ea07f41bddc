package io.cqlint.conformance.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.mapper.MapperBuilder;
import com.datastax.oss.driver.internal.mapper.processor.MapperProcessor;
import io.cqlint.conformance.NeedsServer;
import io.cqlint.conformance.server.Answer;
import io.cqlint.conformance.server.CassandraNode;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real annotation processor generates seeded DAOs, and a real node judges the statements that they prepare. */
@NeedsServer
class DataStaxMapperTest {
    private static final int ENTITIES = 20;
    private static final int METHODS_EACH = 25;

    @Test
    void statementsAndVerdictsAreThoseOfTheMapper(@TempDir Path folder) throws Exception {
        Random random = new Random(Long.getLong("cqlint.seed", 1));
        JavaProject project = new JavaProject(folder);
        List<String> names =
                IntStream.range(0, ENTITIES).mapToObj(i -> "PetVisit" + i).toList();
        List<String> tables = new ArrayList<>();
        StringBuilder mapper = new StringBuilder(
                "package app; import com.datastax.oss.driver.api.mapper.annotations.*; @Mapper public interface Clinic {");
        for (String name : names) {
            DaoSources sources = new DaoSources(RandomEntity.of(name, random), random);
            project.write(name + ".java", sources.entity());
            project.write(name + "Dao.java", sources.dao(METHODS_EACH));
            tables.add(sources.table());
            mapper.append("@DaoFactory %1$sDao of%1$s();".formatted(name));
        }
        project.write("Clinic.java", mapper + "}");
        ClassLoader classes = project.compile("-processor", MapperProcessor.class.getName());
        Map<String, String> definedByEntities = project.tables();
        project.write("schema.cql", String.join("\n", tables));
        MethodScores scores = new MethodScores(project);

        CassandraNode node = CassandraNode.shared();
        node.useEmptyKeyspace("mapped");
        node.execute(tables.toArray(String[]::new));
        try (CqlSession session = node.connect()) {
            List<String> prepared = new ArrayList<>();
            MapperBuilder<?> builder = (MapperBuilder<?>) classes.loadClass("app.ClinicBuilder")
                    .getConstructor(CqlSession.class)
                    .newInstance(recording(session, prepared));
            Object clinic = builder.withDefaultKeyspace("mapped")
                    .withSchemaValidationEnabled(false)
                    .build();
            for (String name : names) {
                prepared.clear();
                clinic.getClass().getMethod("of" + name).invoke(clinic);
                assertThat(prepared).hasSize(METHODS_EACH);
                for (int i = 0; i < METHODS_EACH; i++) {
                    Answer answer = node.ask(prepared.get(i));
                    String place = name + "Dao.java:" + (DaoSources.FIRST_METHOD_LINE + i);
                    scores.add(place, place, prepared.get(i), answer.accepted() ? null : answer.message());
                }
            }
        }
        scores.verify("DataStax mapper 4");
        assertThat(definedByEntities).hasSize(ENTITIES).containsExactlyEntriesOf(project.tables());
    }

    /** A DAO prepares all its statements at once and fails with the first, so they are only noted here. */
    private CqlSession recording(CqlSession session, List<String> prepared) {
        return (CqlSession) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {CqlSession.class}, (proxy, method, arguments) -> {
                    if (!method.getName().equals("prepareAsync")) {
                        return method.invoke(session, arguments);
                    }
                    prepared.add(((SimpleStatement) arguments[0]).getQuery());
                    return CompletableFuture.completedFuture(null);
                });
    }
}
