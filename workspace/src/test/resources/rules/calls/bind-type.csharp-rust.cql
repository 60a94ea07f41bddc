-- file: schema.cql
CREATE TABLE parcels (depot text, id uuid, grams bigint, doors int, carrier text, scanned timestamp, notes list<text>, PRIMARY KEY (depot, id));
CREATE TABLE hits (k text PRIMARY KEY, n counter);
CREATE TABLE lockers (id text PRIMARY KEY, town text);
-- file: Parcels.cs
using Cassandra;

class Parcels {
  ISession _session;

  async Task Use(string depot, Guid id, long many, object[] all) {
    var doors = await _session.PrepareAsync("UPDATE parcels SET doors = ? WHERE depot = ? AND id = ?");
    await _session.ExecuteAsync(doors.Bind(1, depot, id));
    await _session.ExecuteAsync(doors.Bind(all));
    await _session.ExecuteAsync(doors.Bind(many, depot, id));
//> error[bind-type]: The C# driver rejects this value
    await _session.ExecuteAsync(doors.Bind(1, depot, id, id));
//> error[bind-count]
    foreach (var row in _session.Execute(new SimpleStatement("SELECT grams FROM parcels WHERE depot = ?", depot))) {
      row.GetValue<long>("grams");
      row.GetValue<int>("grams");
//> error[result-mismatch]: use `long`
      var carrier = row["carrier"];
//> error[result-mismatch]: no column `carrier`
    }
  }
}
-- file: parcels.rs
use scylla::client::session::Session;

struct Parcels { session: Session, weigh: PreparedStatement }

impl Parcels {
    async fn new(session: Session) -> Result<Self> {
        let weigh = session.prepare("UPDATE parcels SET grams = ? WHERE depot = ? AND id = ?").await?;
        Ok(Self { session, weigh })
    }

    async fn run(&self, depot: &str, id: Uuid, grams: i64, small: Option<i32>, row: Parcel) -> Result<()> {
        self.session.execute_unpaged(&self.weigh, (grams, depot, id)).await?;
        self.session.execute_unpaged(&self.weigh, row).await?;
        self.session.execute_unpaged(&self.weigh, (small, depot, id)).await?;
//> error[bind-type]: `grams` is `bigint`
        self.session.query_unpaged("DELETE FROM lockers WHERE id = ?", &[]).await?;
//> error[bind-count]: The Rust driver rejects this call
        let result = self.session.query_unpaged("SELECT id, grams FROM parcels WHERE depot = ?", (depot,)).await?.into_rows_result()?;
        result.rows::<(Uuid, Option<i64>)>()?;
        result.first_row::<(Uuid, i32)>()?;
//> error[result-mismatch]: use `i64`
        result.first_row::<(Uuid,)>()?;
//> error[result-mismatch]: it takes 1 column
        Ok(())
    }
}
