SELECT station FROM stations WHERE country = ?;

SELECT metres FROM stations WHERE station IN ('oslo', 'lima', 'pune');

SELECT celsius FROM monthly_means WHERE station = ? ORDER BY year ASC, month DESC;
