SELECT c_city, s_city, d_year, SUM(lo_revenue) AS revenue
FROM lineorder
JOIN ssb_supplier ON lo_suppkey = s_suppkey
JOIN ssb_customer ON lo_custkey = c_custkey
JOIN ssb_date ON lo_orderdate = d_datekey
WHERE c_city IN ('UNITED KI1', 'UNITED KI5')
  AND s_city IN ('UNITED KI1', 'UNITED KI5')
  AND d_year BETWEEN 1992 AND 1997
GROUP BY c_city, s_city, d_year
ORDER BY d_year, revenue DESC, c_city, s_city
