package io.cqlint.audit.live;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.CqlSessionBuilder;
import com.datastax.oss.driver.api.core.config.DriverConfigLoader;
import com.datastax.oss.driver.api.core.config.OptionsMap;
import com.datastax.oss.driver.api.core.config.TypedDriverOption;
import com.datastax.oss.driver.api.core.loadbalancing.NodeDistance;
import com.datastax.oss.driver.api.core.ssl.ProgrammaticSslEngineFactory;
import io.cqlint.workspace.files.UserError;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How to reach one node, or with a {@code bundle} the proxy of a hosted database. */
public record Connection(
        Address address,
        @Nullable Login login,
        @Nullable Tls tls,
        @Nullable Bundle bundle) {
    static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(30);

    CqlSession open() {
        CqlSessionBuilder builder = CqlSession.builder()
                .withConfigLoader(DriverConfigLoader.fromMap(options()))
                .withApplicationName("cqlint");
        if (login != null) {
            builder.withAuthCredentials(login.user(), login.password());
        }
        return bundle == null ? openNode(builder) : openProxy(builder, bundle);
    }

    private CqlSession openProxy(CqlSessionBuilder builder, Bundle from) {
        // The driver asks where the proxy is through a URL connection, which would otherwise wait for ever.
        System.setProperty("sun.net.client.defaultConnectTimeout", Long.toString(CONNECT_TIMEOUT.toMillis()));
        System.setProperty("sun.net.client.defaultReadTimeout", Long.toString(REQUEST_TIMEOUT.toMillis()));
        try {
            return builder.withCloudSecureConnectBundle(from.file()).build();
        } catch (IllegalStateException | IllegalArgumentException e) {
            throw new UserError("cannot connect to " + address + ": " + e.getMessage(), e);
        }
    }

    private CqlSession openNode(CqlSessionBuilder builder) {
        InetSocketAddress named = address.resolve();
        builder.addContactPoint(named)
                // The node lists its peers, and the driver would connect, and send the password, to each of them.
                .withNodeDistanceEvaluator((node, datacenter) ->
                        named.equals(node.getEndPoint().resolve()) ? NodeDistance.LOCAL : NodeDistance.IGNORED);
        if (tls != null) {
            builder.withSslEngineFactory(new ProgrammaticSslEngineFactory(
                    tls.context(), null, /* requireHostnameValidation= */ true, /* allowDnsReverseLookupSan= */ false));
        }
        return builder.build();
    }

    private static OptionsMap options() {
        OptionsMap options = OptionsMap.driverDefaults();
        options.put(TypedDriverOption.LOAD_BALANCING_POLICY_CLASS, "DcInferringLoadBalancingPolicy");
        options.put(TypedDriverOption.CONNECTION_CONNECT_TIMEOUT, CONNECT_TIMEOUT);
        options.put(TypedDriverOption.CONNECTION_INIT_QUERY_TIMEOUT, CONNECT_TIMEOUT);
        options.put(TypedDriverOption.CONTROL_CONNECTION_TIMEOUT, CONNECT_TIMEOUT);
        options.put(TypedDriverOption.REQUEST_TIMEOUT, REQUEST_TIMEOUT);
        options.put(TypedDriverOption.METADATA_SCHEMA_REQUEST_TIMEOUT, REQUEST_TIMEOUT);
        // The driver's own model of the schema is built only for a server that has no DESCRIBE.
        options.put(TypedDriverOption.METADATA_SCHEMA_ENABLED, false);
        options.put(TypedDriverOption.METADATA_SCHEMA_REFRESHED_KEYSPACES, List.of());
        options.put(TypedDriverOption.METADATA_TOKEN_MAP_ENABLED, false);
        options.put(TypedDriverOption.CONTROL_CONNECTION_AGREEMENT_TIMEOUT, Duration.ZERO);
        // On DSE, the driver would write reports about itself to the cluster.
        options.put(TypedDriverOption.MONITOR_REPORTING_ENABLED, false);
        options.put(TypedDriverOption.TIMESTAMP_GENERATOR_CLASS, "ServerSideTimestampGenerator");
        options.put(TypedDriverOption.NETTY_DAEMON, true);
        options.put(TypedDriverOption.NETTY_IO_SIZE, 1);
        options.put(TypedDriverOption.NETTY_IO_SHUTDOWN_QUIET_PERIOD, 0);
        options.put(TypedDriverOption.NETTY_ADMIN_SHUTDOWN_QUIET_PERIOD, 0);
        return options;
    }
}
