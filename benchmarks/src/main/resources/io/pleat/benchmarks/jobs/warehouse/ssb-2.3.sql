SELECT SUM(lo_revenue) AS revenue, d_year, p_brand1
FROM lineorder
JOIN ssb_part ON lo_partkey = p_partkey
JOIN ssb_supplier ON lo_suppkey = s_suppkey
JOIN ssb_date ON lo_orderdate = d_datekey
WHERE p_brand1 = 'MFGR#2221'
  AND s_region = 'EUROPE'
GROUP BY d_year, p_brand1
ORDER BY d_year, p_brand1
