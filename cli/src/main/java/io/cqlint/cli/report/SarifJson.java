package io.cqlint.cli.report;

import com.contrastsecurity.sarif.Invocation;
import com.contrastsecurity.sarif.Location;
import com.contrastsecurity.sarif.PartialFingerprints;
import com.contrastsecurity.sarif.PhysicalLocation;
import com.contrastsecurity.sarif.PropertyBag;
import com.contrastsecurity.sarif.Region;
import com.contrastsecurity.sarif.ReportingDescriptor;
import com.contrastsecurity.sarif.Result;
import com.contrastsecurity.sarif.Tool;
import com.contrastsecurity.sarif.ToolComponent;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.util.List;

/** Jackson, set up for the SARIF SDK. Doing so takes about as long as checking a small project. */
final class SarifJson {
    static final ObjectMapper MAPPER = mapper();

    private SarifJson() {}

    private static ObjectMapper mapper() {
        ObjectMapper mapper = new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
        // The SDK omits "warning" as a default, but a result without a level takes its rule's, which may be "error".
        mapper.configOverride(Result.Level.class)
                .setIncludeAsProperty(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.USE_DEFAULTS));
        return mapper;
    }

    /** Has Jackson inspect the classes that most logs use. */
    static void load() {
        for (Class<?> type : List.of(
                Tool.class,
                ToolComponent.class,
                ReportingDescriptor.class,
                PropertyBag.class,
                Result.class,
                Location.class,
                PhysicalLocation.class,
                Region.class,
                PartialFingerprints.class,
                Invocation.class)) {
            MAPPER.writerFor(type);
        }
    }
}
