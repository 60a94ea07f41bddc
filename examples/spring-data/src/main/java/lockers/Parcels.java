package lockers;

import java.util.List;
import org.springframework.data.cassandra.repository.MapIdCassandraRepository;

public interface Parcels extends MapIdCassandraRepository<Parcel> {
    List<Parcel> findByLockerOrderByDoorDesc(String locker);

    List<Parcel> findTop3ByLockerOrderByGramsDesc(String locker);
}
