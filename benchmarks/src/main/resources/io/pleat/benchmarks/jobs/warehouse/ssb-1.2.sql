SELECT SUM(lo_extendedprice * lo_discount) AS revenue
FROM lineorder
JOIN ssb_date ON lo_orderdate = d_datekey
WHERE d_yearmonthnum = 199401
  AND lo_discount BETWEEN 4 AND 6
  AND lo_quantity BETWEEN 26 AND 35
