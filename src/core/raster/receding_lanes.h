/* Reading a texture through a warp, for one path: see simd/lanes.h. */

/* Writes `count` pixels of a row, and on to the end of a run. Each run has one mipmap. */
AGL_LANE_FUNCTION void AGL_LANE(sample_receding)(
    uint8_t *to, const agl_receding_sprite *sprite, int32_t left, int32_t y, int32_t count
) {
    enum { RUN = AGL_WIDEST_VECTOR };
    const agl_warp *const warp = &sprite->warp;
    const agl_texture *const texture = sprite->texture;
    const double *const planes[3] = {warp->u, warp->v, warp->nearness};
    const int smooth = texture->smooth;
    float starts[3], slopes[3];
    for (int k = 0; k < 3; k++)
        starts[k] = (float)agl_value_at(planes[k], left, y), slopes[k] = (float)planes[k][0];
    for (int32_t run = 0; run < count; run += RUN) {
        const int32_t middle = left + (run + agl_least(run + RUN, count)) / 2;
        const agl_spot at = agl_spot_at(warp, middle, y);
        agl_level level =
            texture->levels[agl_level_for(texture, at.u_by_x, at.u_by_y, at.v_by_x, at.v_by_y)];
        const agl_texel_axis across =
            agl_texel_axis_of(level.width, texture->used[0], smooth, at.u_by_x, at.u_by_y);
        const agl_texel_axis down =
            agl_texel_axis_of(level.height, texture->used[1], smooth, at.v_by_x, at.v_by_y);
        level.texels += 4 * (size_t)sprite->frame * (size_t)level.width * (size_t)level.height;
        for (int32_t x = run; x < run + RUN; x += ln_width) {
            const ln_float way = ln_plus(ln_load(agl_lane_numbers), (float)x);
            const ln_float w = ln_div(ln_set(1), ln_plus(ln_times(way, slopes[2]), starts[2]));
            const ln_float u = ln_mul(ln_plus(ln_times(way, slopes[0]), starts[0]), w);
            const ln_float v = ln_mul(ln_plus(ln_times(way, slopes[1]), starts[1]), w);
            ln_int onward, below;
            const ln_int column = AGL_LANE(texel_at)(u, across, &onward);
            const ln_int row = AGL_LANE(texel_at)(v, down, &below);
            uint32_t places[ln_width];
            ln_int_store(
                places, ln_int_add(ln_int_mul(row, ln_int_set((uint32_t)level.width)), column));
            px_store(to + 4 * x, AGL_LANE(mix_four)(level, places, onward, below));
        }
    }
}
