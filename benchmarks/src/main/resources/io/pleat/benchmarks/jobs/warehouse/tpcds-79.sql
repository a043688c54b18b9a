SELECT c_last_name, c_first_name, SUBSTR(s_city, 1, 30) AS city, ss_ticket_number, coupons,
  profit
FROM (
  SELECT ss_ticket_number, ss_customer_sk, s_city, SUM(ss_coupon_amt) AS coupons,
    SUM(ss_net_profit) AS profit
  FROM store_sales
  JOIN date_dim ON ss_sold_date_sk = d_date_sk
  JOIN household_demographics ON ss_hdemo_sk = hd_demo_sk
  JOIN store ON ss_store_sk = s_store_sk
  WHERE d_year BETWEEN 1999 AND 2001
    AND d_dow = 1
    AND (hd_dep_count = 6 OR hd_vehicle_count > 2)
    AND s_number_employees BETWEEN 200 AND 295
  GROUP BY ss_ticket_number, ss_customer_sk, ss_addr_sk, s_city
) tickets
JOIN customer ON ss_customer_sk = c_customer_sk
ORDER BY c_last_name NULLS LAST, c_first_name NULLS LAST, city NULLS LAST, profit NULLS LAST,
  ss_ticket_number NULLS LAST, coupons NULLS LAST
LIMIT 100
