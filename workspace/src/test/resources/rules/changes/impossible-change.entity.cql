-- file: src/Rider.java
import org.springframework.data.cassandra.core.mapping.*;
@Table("riders")
class Rider {
    @PrimaryKey java.util.UUID id;
    int points;
    String team;
}
-- A pull request then has:
-- file: src/Rider.java
import org.springframework.data.cassandra.core.mapping.*;
@Table("riders")
class Rider {
    @PrimaryKey java.util.UUID id;
    String points;
//> error[impossible-change]: `points` changes from `int` to `text`
}
