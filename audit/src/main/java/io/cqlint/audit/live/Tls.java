package io.cqlint.audit.live;

import io.cqlint.workspace.files.UserError;
import io.netty.handler.ssl.JdkSslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/**
 * Whom to trust over TLS. Nothing turns verification off.
 *
 * @param authorities a file of certificates, which replace those that Java trusts
 */
public record Tls(@Nullable Path authorities, @Nullable ClientCertificate client) {
    SSLContext context() {
        try {
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(authorities == null ? null : read(authorities));
            SslContextBuilder builder =
                    SslContextBuilder.forClient().sslProvider(SslProvider.JDK).trustManager(trust);
            if (client != null) {
                client.addTo(builder);
            }
            return ((JdkSslContext) builder.build()).context();
        } catch (GeneralSecurityException | SSLException e) {
            throw new UserError("cannot set up TLS: " + e.getMessage(), e);
        }
    }

    private static KeyStore read(Path file) throws GeneralSecurityException {
        String notCertificates = file + " is not a file of PEM certificates";
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("authority " + store.size(), certificate);
            }
            if (store.size() == 0) {
                throw new UserError(notCertificates);
            }
            return store;
        } catch (CertificateException e) {
            throw new UserError(notCertificates, e);
        } catch (IOException e) {
            throw UserError.of("read", file, e);
        }
    }
}
