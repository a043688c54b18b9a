SELECT i_category, i_class, i_brand, i_product_name, d_year, d_qoy, d_moy, s_store_id, sales,
  sales_rank
FROM (
  SELECT i_category, i_class, i_brand, i_product_name, d_year, d_qoy, d_moy, s_store_id, sales,
    RANK() OVER (PARTITION BY i_category ORDER BY sales DESC) AS sales_rank
  FROM (
    SELECT i_category, i_class, i_brand, i_product_name, d_year, d_qoy, d_moy, s_store_id,
      SUM(COALESCE(ss_sales_price * ss_quantity, 0)) AS sales
    FROM store_sales
    JOIN date_dim ON ss_sold_date_sk = d_date_sk
    JOIN store ON ss_store_sk = s_store_sk
    JOIN item ON ss_item_sk = i_item_sk
    WHERE d_month_seq BETWEEN 1200 AND 1211
    GROUP BY ROLLUP (i_category, i_class, i_brand, i_product_name, d_year, d_qoy, d_moy,
      s_store_id)
  ) totals
) ranked
WHERE sales_rank <= 100
ORDER BY i_category NULLS LAST, i_class NULLS LAST, i_brand NULLS LAST,
  i_product_name NULLS LAST, d_year NULLS LAST, d_qoy NULLS LAST, d_moy NULLS LAST,
  s_store_id NULLS LAST, sales NULLS LAST, sales_rank NULLS LAST
LIMIT 100
