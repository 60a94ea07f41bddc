-- file: schema.cql
CREATE TABLE lockers (id text PRIMARY KEY, town text, doors int);
-- file: Lockers.kt
import com.datastax.oss.driver.api.core.CqlSession

class Lockers(private val session: CqlSession) {
  private val find = session.prepare("SELECT doors FROM lockers WHERE id = ?")

  fun doors(id: String, all: Array<Any>): Long {
    session.execute(find.bind(*all))
    session.execute(find.bind().apply { setString("id", id) })
    session.execute(find.bind(id, id))
//> error[bind-count]: 2 values for 1 marker
    val row = session.execute(find.bind(id)).one()
    return row.getLong("doors")
//> error[result-mismatch]: use `getInt`
  }
}
-- file: Towns.scala
import com.datastax.oss.driver.api.core.CqlSession

class Towns(session: CqlSession) {
  private val move = session.prepare("UPDATE lockers SET town = ? WHERE id = ?")

  def run(id: String, all: Seq[AnyRef]): Unit = {
    session.execute(move.bind(id, all: _*))
    session.execute(move.bind(id, id, id))
//> error[bind-count]: 3 values for 2 markers
  }

  def town(): String = {
    val row = session.execute("SELECT town FROM lockers").one()
    row.getString("id")
//> error[result-mismatch]: no column `id`
  }
}
