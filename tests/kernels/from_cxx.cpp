int from_cxx()
{
    return 7;
}
