-- A hotel reservation system, modelled query first: one table for each query in queries.cql.

CREATE KEYSPACE lodging
  WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};

USE lodging;

CREATE TYPE postal_address (street text, city text, postcode text, country text);

-- Q1
CREATE TABLE hotels_by_sight (
  sight      text,
  metres     int,
  hotel_id   text,
  hotel_name text,
  PRIMARY KEY ((sight), metres, hotel_id)
);

-- Q2
CREATE TABLE hotels (
  hotel_id text PRIMARY KEY,
  name     text,
  phone    text,
  address  frozen<postal_address>,
  stars    tinyint
);

-- Q3
CREATE TABLE sights_by_hotel (
  hotel_id text,
  metres   int,
  sight    text,
  summary  text,
  PRIMARY KEY ((hotel_id), metres, sight)
);

-- Q4. The month keeps a hotel's partitions from growing for ever.
CREATE TABLE free_rooms_by_hotel_month (
  hotel_id text,
  month    int,       -- as in 202703
  night    date,
  room     smallint,  -- cqlint: distinct=600
  PRIMARY KEY ((hotel_id, month), night, room)
);

-- Q5. The rate belongs to the room, so it is stored once for all of its amenities.
CREATE TABLE amenities_by_room (
  hotel_id     text,
  room         smallint,
  nightly_rate decimal STATIC,
  amenity      text,
  details      text,
  PRIMARY KEY ((hotel_id, room), amenity)
);

-- Q6
CREATE TABLE reservations (
  confirmation text PRIMARY KEY,
  hotel_id     text,
  room         smallint,
  arrival      date,
  departure    date,
  guest_id     uuid
);

-- Q7
CREATE TABLE reservations_by_hotel_arrival (
  hotel_id     text,
  arrival      date,
  confirmation text,
  room         smallint,
  departure    date,
  guest_id     uuid,
  PRIMARY KEY ((hotel_id, arrival), confirmation)
);

-- Q8. Names are not unique, so the confirmation completes the key.
CREATE TABLE reservations_by_guest_name (
  family_name  text,
  given_name   text,
  confirmation text,
  hotel_id     text,
  arrival      date,
  PRIMARY KEY ((family_name), given_name, confirmation)
);

-- Q9
CREATE TABLE guests (
  guest_id    uuid PRIMARY KEY,
  given_name  text,
  family_name text,
  emails      set<text>,
  addresses   map<text, frozen<postal_address>>
);
