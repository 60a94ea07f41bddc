-- A hotel reservation system before it is modelled: one table for each kind of thing.
-- `cqlint suggest queries.cql` prints the tables that its queries need.

CREATE TABLE hotels (
  hotel_id text PRIMARY KEY,
  name     text,
  phone    text,
  city     text,
  sights   set<text>
);

CREATE TABLE reservations (
  confirmation text PRIMARY KEY,
  hotel_id     text,
  room         smallint,
  arrival      date,
  departure    date,
  nightly_rate decimal,
  guest_id     uuid,
  family_name  text
);

CREATE TABLE guests (
  guest_id    uuid PRIMARY KEY,
  given_name  text,
  family_name text,
  emails      set<text>
);
