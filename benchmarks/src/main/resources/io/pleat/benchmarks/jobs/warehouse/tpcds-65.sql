SELECT s_store_name, i_item_desc, revenue, i_current_price, i_wholesale_cost, i_brand
FROM (
  SELECT ss_store_sk, ss_item_sk, revenue,
    AVG(revenue) OVER (PARTITION BY ss_store_sk) AS average
  FROM (
    SELECT ss_store_sk, ss_item_sk, SUM(ss_sales_price) AS revenue
    FROM store_sales
    JOIN date_dim ON ss_sold_date_sk = d_date_sk
    WHERE d_month_seq BETWEEN 1176 AND 1187
    GROUP BY ss_store_sk, ss_item_sk
  ) revenues
) compared
JOIN store ON ss_store_sk = s_store_sk
JOIN item ON ss_item_sk = i_item_sk
WHERE revenue * 10 <= average
ORDER BY s_store_name NULLS LAST, i_item_desc NULLS LAST, revenue NULLS LAST,
  i_current_price NULLS LAST, i_wholesale_cost NULLS LAST, i_brand NULLS LAST
LIMIT 100
