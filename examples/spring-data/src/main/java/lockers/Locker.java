package lockers;

import java.time.Instant;
import org.springframework.data.cassandra.core.mapping.Column;
import org.springframework.data.cassandra.core.mapping.PrimaryKey;
import org.springframework.data.cassandra.core.mapping.Table;

@Table("lockers")
public record Locker(
        @PrimaryKey String code,
        String town,
        int doors,
        @Column("opened_on") Instant openedOn) {}
