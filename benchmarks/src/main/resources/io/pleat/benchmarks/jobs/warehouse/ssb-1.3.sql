SELECT SUM(lo_extendedprice * lo_discount) AS revenue
FROM lineorder
JOIN ssb_date ON lo_orderdate = d_datekey
WHERE d_year = 1994
  AND d_weeknuminyear = 6
  AND lo_discount BETWEEN 5 AND 7
  AND lo_quantity BETWEEN 26 AND 35
