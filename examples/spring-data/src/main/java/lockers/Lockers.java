package lockers;

import java.util.List;
import java.util.Optional;
import org.springframework.data.cassandra.repository.CassandraRepository;

public interface Lockers extends CassandraRepository<Locker, String> {
    Optional<Locker> findByCode(String code);

    List<Locker> findByTown(String town);
}
