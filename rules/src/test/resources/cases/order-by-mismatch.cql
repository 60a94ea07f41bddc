CREATE TABLE readings (station text, year int, month int, day int, hour int, temperature float, sky text,
  PRIMARY KEY ((station), year, month, day, hour))
  WITH CLUSTERING ORDER BY (year DESC, month DESC, day DESC, hour DESC);
CREATE INDEX ON readings (sky);

SELECT * FROM readings WHERE station = ? ORDER BY year ASC, month ASC;
SELECT * FROM readings WHERE station = ? ORDER BY year DESC, month DESC, day DESC;
SELECT * FROM readings WHERE station = ? AND year = 2020 ORDER BY month ASC;
SELECT * FROM readings WHERE station IN ('a') AND year IN (2020) ORDER BY month;

SELECT * FROM readings WHERE station = ? ORDER BY year ASC, month DESC;
--                                                          ^^^^^^^^^^ error[order-by-mismatch]: it reverses `year` but not `month`
SELECT * FROM readings WHERE station = ? ORDER BY year DESC, month ASC;
--> error[order-by-mismatch]: order by `year DESC, month DESC` or by `year ASC, month ASC`
SELECT * FROM readings WHERE station = ? ORDER BY temperature;
--                                                ^^^^^^^^^^^ error[order-by-mismatch]: not a clustering column
SELECT * FROM readings WHERE station = ? AND year > 2020 ORDER BY month;
--> error[order-by-mismatch]: sorted by `year` before `month`
SELECT * FROM readings WHERE station = ? AND year = 2020 ORDER BY month, year;
--> error[order-by-mismatch]: `year` comes before `month`
SELECT * FROM readings ORDER BY year;
--                     ^^^^^^^^^^^^^ error[order-by-mismatch]: the query names none
SELECT * FROM readings WHERE station = ? AND sky = 'clear' ORDER BY year;
--> error[order-by-mismatch]: through an index
SELECT * FROM readings WHERE station IN ('a', 'b') ORDER BY year LIMIT 5;
--                                                 ^^^^^^^^^^^^^ warning[order-by-mismatch]: turn paging off
