#!/usr/bin/env bash
# Writes the GeoTIFF files of this folder with GDAL (Debian's gdal-bin).
set -euo pipefail
cd "$(dirname "$0")"
trap 'rm -f grid.asc' EXIT

{
    printf 'ncols 20\nnrows 18\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value 7\n'
    for cell in $(seq 0 359); do echo $((cell ? 100 + cell % 20 + 2 * (cell / 20) : 7)); done
} >grid.asc

write() { gdal_translate -q "${@:2}" grid.asc "$1.tif"; }
utm=(-a_ullr 500000 4000036 500040 4000000)
write utm_tiled_lzw_float -ot Float32 -a_srs EPSG:32611 "${utm[@]}" \
    -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co COMPRESS=LZW -co PREDICTOR=3
write degrees_deflate_int16 -ot Int16 -a_srs EPSG:4326 -a_ullr 6 60.009 6.02 59.991 \
    -co COMPRESS=DEFLATE -co PREDICTOR=2 -co BLOCKYSIZE=5
write feet_bigtiff_big_endian -ot UInt16 -a_srs EPSG:2227 -a_ullr 6000000 2000180 6000200 2000000 \
    -co BIGTIFF=YES -co ENDIANNESS=BIG
write metres_with_heights_in_feet -ot Byte -a_srs EPSG:26911+6360 "${utm[@]}"
write web_mercator_scaled -ot Int32 -a_srs EPSG:3857 -a_ullr 0 8399828 200 8399648 -a_scale 0.5 \
    -co COMPRESS=PACKBITS
write own_projection_double -ot Float64 -a_ullr 0 0 40 -36 -co COMPRESS=DEFLATE \
    -a_srs '+proj=tmerc +lat_0=-33 +lon_0=151 +datum=WGS84'
