#include "bench/detour.h"

#include <memory>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

struct detour {
    dtNavMesh mesh;
    dtCrowd crowd;
    dtCrowdAgentParams agent;
    int count;
};

namespace
{

constexpr int VOXELS_A_METRE = 5;
constexpr float VOXEL = 1.0f / VOXELS_A_METRE;
constexpr int HEADROOM = 10;

template <class Part> using owned = std::unique_ptr<Part, void (*)(Part *)>;

bool voxelise(rcContext *log, int side, const uint8_t *cells, rcCompactHeightfield &ground)
{
    const float low[] = {0, 0, 0};
    const float high[] = {static_cast<float>(side), 4, static_cast<float>(side)};
    const int voxels = side * VOXELS_A_METRE;
    const owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    if (!rcCreateHeightfield(log, *solid, voxels, voxels, low, high, VOXEL, VOXEL)) return false;
    for (int y = 0; y < voxels; y++)
        for (int x = 0; x < voxels; x++)
            if (cells[y / VOXELS_A_METRE * side + x / VOXELS_A_METRE] == 0)
                rcAddSpan(log, *solid, x, y, 0, 1, RC_WALKABLE_AREA, 1);
    return rcBuildCompactHeightfield(log, HEADROOM, 1, *solid, ground);
}

bool outline(int side, const uint8_t *cells, float radius, rcPolyMesh &polygons)
{
    rcContext log(false);
    const owned<rcCompactHeightfield> ground(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    return voxelise(&log, side, cells, *ground) &&
           rcErodeWalkableArea(&log, static_cast<int>(radius * VOXELS_A_METRE), *ground) &&
           rcBuildDistanceField(&log, *ground) && rcBuildRegions(&log, *ground, 0, 0, 400) &&
           rcBuildContours(&log, *ground, 1.3f, 0, *contours) &&
           rcBuildPolyMesh(&log, *contours, DT_VERTS_PER_POLYGON, polygons);
}

bool load(rcPolyMesh &polygons, dtNavMesh &mesh)
{
    for (int i = 0; i < polygons.npolys; i++) polygons.flags[i] = 1;
    dtNavMeshCreateParams tile = {};
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyAreas = polygons.areas;
    tile.polyFlags = polygons.flags;
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.walkableHeight = HEADROOM * VOXEL;
    tile.walkableClimb = tile.cs = tile.ch = VOXEL;
    tile.buildBvTree = true;
    rcVcopy(tile.bmin, polygons.bmin);
    rcVcopy(tile.bmax, polygons.bmax);
    unsigned char *data = nullptr;
    int size = 0;
    return dtCreateNavMeshData(&tile, &data, &size) &&
           dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA));
}

} // namespace

detour *detour_create(int side, const uint8_t *cells, float radius, float speed)
{
    auto peer = std::make_unique<detour>();
    const owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    if (!outline(side, cells, radius, *polygons) || !load(*polygons, peer->mesh)) return nullptr;
    peer->agent = {};
    peer->agent.radius = radius;
    peer->agent.height = 1;
    peer->agent.maxSpeed = speed;
    peer->agent.maxAcceleration = 1000;
    peer->agent.collisionQueryRange = 2.5f * radius;
    peer->agent.separationWeight = 1;
    peer->agent.updateFlags = DT_CROWD_SEPARATION;
    return peer.release();
}

void detour_destroy(detour *peer)
{
    delete peer;
}

void detour_restart(detour *peer, const scape_vec2 *starts, int count)
{
    peer->count = count;
    peer->crowd.init(count, peer->agent.radius, &peer->mesh);
    for (int i = 0; i < count; i++) {
        const float start[] = {starts[i].x, VOXEL, starts[i].y};
        peer->crowd.addAgent(start, &peer->agent);
    }
}

void detour_positions(detour *peer, scape_vec2 *positions)
{
    for (int i = 0; i < peer->count; i++) {
        const float *at = peer->crowd.getAgent(i)->npos;
        positions[i] = {at[0], at[2]};
    }
}

void detour_step(detour *peer, const scape_vec2 *velocities, float seconds)
{
    for (int i = 0; i < peer->count; i++) {
        const float velocity[] = {velocities[i].x, 0, velocities[i].y};
        peer->crowd.requestMoveVelocity(i, velocity);
    }
    peer->crowd.update(seconds, nullptr);
}
